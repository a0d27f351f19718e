import { SYSTEM_PAGES, testExamples } from "../docs/pages.ts";

SYSTEM_PAGES.forEach(testExamples);
