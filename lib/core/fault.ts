import type { FaultReason } from "./record.ts";

/** Thrown for a seat that has lost its game by misbehaving. The message is the evidence. */
export class Fault extends Error {
  override readonly name: string = "Fault";
  readonly reason: FaultReason;

  constructor(reason: FaultReason, evidence: string) {
    super(evidence);
    this.reason = reason;
  }
}
