import { expect, test } from "@jest/globals";
import * as z from "zod";
import { readMarker, writeMarker } from "../../src/github/markers.js";
import { readMemory, sealMemory } from "../../src/github/memory.js";

const schema = z.object({ to: z.int() });

test("a marker counts only at the very start, in a known version and undamaged", () => {
  const body = `${writeMarker("reply", { to: 7 })}Text`;
  expect(readMarker({ body }, schema)).toEqual({ to: 7 });
  for (const other of [`Quoted:\n${body}`, body.replace("v1", "v2"), body.replace("v1 ", "v1 x"), null]) {
    expect(readMarker({ body: other }, schema)).toBeUndefined();
  }
});

test("with a key, memory that was altered or never signed is dropped", () => {
  const app = { memoryKey: "secret" };
  const read = (stored) => readMemory(app, { body: writeMarker("summary", {}, stored) });
  expect(read(sealMemory(app, "results"))).toBe("results");
  expect(read(sealMemory(app, "results").replace("results", "nothing"))).toBeUndefined();
  expect(read(sealMemory({ memoryKey: "guess" }, "results"))).toBeUndefined();
  expect(read("results")).toBeUndefined();
});
