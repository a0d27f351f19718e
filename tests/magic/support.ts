import { writeSquare } from "../../lib/formats/magic/write_square.ts";

/** A square as one of the formats spells it. */
export function written(square, format, options?) {
  const decoder = new TextDecoder();
  let text = "";
  const write = (data) => text += typeof data === "string" ? data : decoder.decode(data);
  writeSquare({ write }, square, format, options);
  return text;
}
