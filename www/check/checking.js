import { CheckJob } from "../generated/wasm.js";
import { decoderFor } from "../lib/decoder.js";
import { bytesOf } from "../lib/files.js";
import { breathe } from "../lib/task.js";

const READ_BYTES = 1 << 20;
const PUSH_BYTES = 1 << 14;
const SLICE_MS = 8;

/**
 * Checks an output of any size as a stream, without holding up the page. Resolves to nothing if it is abandoned.
 * @param {import("../generated/wasm.js").Scenario} scenario @param {Blob} output @param {boolean} strict
 * @param {(fraction: number) => boolean} goOn told of progress; returns whether to continue
 */
export async function checkOutput(scenario, output, strict, goOn) {
  const decoder = decoderFor(await bytesOf(output, 0, 2));
  const job = new CheckJob(scenario, { strict });
  try {
    let restedAt = performance.now();
    for (let start = 0; start < output.size && !job.settled; start += READ_BYTES) {
      const bytes = await bytesOf(output, start, READ_BYTES);
      for (let offset = 0; offset < bytes.length; offset += PUSH_BYTES) {
        job.push(decoder.decode(bytes.subarray(offset, offset + PUSH_BYTES), { stream: true }));
        if (performance.now() - restedAt < SLICE_MS) continue;
        await breathe();
        if (!goOn((start + offset) / output.size)) return;
        restedAt = performance.now();
      }
    }
    job.push(decoder.decode());
    while (!job.work(SLICE_MS)) {
      await breathe();
      if (!goOn(1)) return;
    }
    return goOn(1) ? job.verdict() : undefined;
  } finally {
    job.free();
  }
}
