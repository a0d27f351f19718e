import { strFromU8, type UnzipFileInfo, unzipSync } from "npm:fflate@0.8.4";
import { InputError } from "../../core/input_error.ts";
import { MIB } from "../read_file.ts";

const MAX_UNPACKED_BYTES = 128 * MIB;

export function damagedWorkbook(): InputError {
  return new InputError("this workbook is damaged or cut short. Save it again, as .xlsx or CSV");
}

/** The XML files inside a workbook, by path. Pictures and the like are not unpacked. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  let total = 0;
  // fflate never unpacks more than the size that an entry declares.
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.(xml|rels)$/.test(name)) return false;
    if ((total += Math.max(size, originalSize)) <= MAX_UNPACKED_BYTES) return true;
    throw new InputError(
      `the workbook unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MIB} MiB. ` +
        "Save the one sheet as CSV",
    );
  };
  try {
    const files = Object.entries(unzipSync(bytes, { filter }));
    return new Map(files.map(([path, content]) => [path, strFromU8(content)]));
  } catch (error) {
    throw error instanceof InputError ? error : damagedWorkbook();
  }
}
