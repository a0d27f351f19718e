// Deno downloads all of deno.json and deno.lock for every user, so tests have a lock of their own.
export * from "npm:fast-check@5.0.1";
