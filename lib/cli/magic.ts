import type { Command } from "@commander-js/extra-typings";
import { GRID_FORMATS, writeSquare } from "../formats/magic/write_square.ts";
import { Output } from "../formats/output.ts";
import { classicalSquare } from "../magic/classical.ts";
import { readOrder } from "../magic/kinds.ts";
import { examples, formatFlag, outputFlag } from "./flags.ts";

export function define(command: Command): void {
  command
    .description("Print a magic square.")
    .argument("<order>", "the side length: 1, or 3 to 200,000")
    .addOption(formatFlag(GRID_FORMATS))
    .addOption(outputFlag())
    .addHelpText("after", examples("magic 5", "magic 1001 --format csv --output square.csv"))
    .action((order, flags) => {
      const square = classicalSquare(readOrder(order));
      using output = new Output(flags.output);
      writeSquare(output, square, flags.format);
    });
}
