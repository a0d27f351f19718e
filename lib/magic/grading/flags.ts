// What `grade magic` adds to the command. It is an `AssignmentModule`.
import { Option } from "@commander-js/extra-typings";
import { choiceFlag } from "../../command/flags.ts";
import { DEFAULT_ORDERS, magicAssignment, STANDARDS } from "./assignment.ts";

export const flags = () => [
  new Option("--orders <list>", `the values of N to try (default: ${DEFAULT_ORDERS})`)
    .argParser((text) => text.split(/[\s,]+/).filter((order) => order !== "")),
  choiceFlag(
    "--require <square>",
    "the classroom rule's own square (the default), or any normal one",
    "requirement",
    STANDARDS,
  ),
];

export const assignment = magicAssignment;
