// Runs a JavaScript program, or calls a solution. Requests come on descriptor 3 and answers go to 4.
"use strict";
const fs = require("fs");
const vm = require("vm");

const FILE = "solution.js";
const MOST_NODES = 500000;

function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

// What newer versions of Node have, and people reach for.
function fill(owner, name, value) {
  if (!owner[name]) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}
fill(Array.prototype, "toSorted", function (compare) { return [...this].sort(compare); });
fill(Array.prototype, "toReversed", function () { return [...this].reverse(); });

function* requests() {
  const chunk = Buffer.allocUnsafe(1 << 16);
  let pieces = [];
  for (let size; (size = fs.readSync(3, chunk)) > 0; ) {
    pieces.push(Buffer.from(chunk.subarray(0, size)));
    if (chunk[size - 1] !== 10) continue;
    const lines = Buffer.concat(pieces).toString().slice(0, -1).split("\n");
    pieces = [];
    yield* lines;
  }
}

function reply(line) {
  fs.writeFileSync(4, line + "\n");
}

function decode(value, kind) {
  if (value === null || !kind.includes("Node")) return value;
  if (kind === "ListNode") return value.reduceRight((next, val) => new ListNode(val, next), null);
  if (kind === "TreeNode") {
    const nodes = value.map((val) => (val === null ? null : new TreeNode(val)));
    let child = 1;
    for (const node of nodes.filter(Boolean)) {
      node.left = nodes[child++] ?? null;
      node.right = nodes[child++] ?? null;
    }
    return nodes[0] ?? null;
  }
  if (kind.startsWith("list[")) return value.map((item) => decode(item, kind.slice(5, -1)));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, decode(item, kind.slice(9, -1))]));
}

function encode(value) {
  if (value === null || value === undefined) return "null";
  if (["number", "bigint", "boolean"].includes(typeof value)) return String(value);
  if (typeof value !== "object") return JSON.stringify(String(value));
  if ("val" in value && typeof (value.next === undefined ? value.left : value.next) === "object") {
    const links = "left" in value ? ["left", "right"] : ["next"];
    const nodes = [value];
    for (const node of nodes) {
      if (node) for (const link of links) nodes.push(node[link]);
      if (nodes.length > MOST_NODES) throw new Error("the nodes that came back form a cycle");
    }
    return encode(nodes.map((node) => node?.val));
  }
  if (Symbol.iterator in value && !(value instanceof Map)) return `[${Array.from(value, encode)}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${JSON.stringify(String(key))}:${encode(item)}`)}}`;
}

function describe(error) {
  const line = /solution\.js:(\d+)/.exec(error?.stack ?? "");
  return String(error).slice(0, 500) + (line ? ` (line ${line[1]})` : "");
}

function cpuNanoseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

function answer(request, entry, target) {
  const [timed, given, calls] = JSON.parse(request);
  const args = given.map((value, index) => decode(value, entry.params[index]));
  const steps = calls.map(([called, ...values]) => {
    const { name, params } = entry.methods[called];
    return [name, values.map((value, index) => decode(value, params[index]))];
  });
  const cpu = timed && cpuNanoseconds();
  const wall = process.hrtime.bigint();
  let result;
  if (entry.methods) {
    const made = new target(...args);
    result = steps.map(([name, values]) => made[name](...values));
  } else if (entry.owner) {
    result = (entry.name in target.prototype ? new target() : target)[entry.name](...args);
  } else {
    result = target(...args);
  }
  // Node has no clock for one thread. Other processes add to the wall's, and its compiler to the CPU's.
  if (timed) return `{"ns":${Math.min(Number(process.hrtime.bigint() - wall), cpuNanoseconds() - cpu + 1000)}}`;
  return `{"value":${encode(entry.mutated >= 0 ? args[entry.mutated] : result)}}`;
}

function run(script) {
  globalThis.module = module;
  const assert = console.assert;
  console.assert = (holds, ...message) => {
    if (!holds) process.exitCode = 1; // as a failed assertion does in the other languages
    assert(holds, ...message);
  };
  process.on("uncaughtException", (error) => {
    fs.writeFileSync(2, describe(error) + "\n");
    process.exit(1);
  });
  script.runInThisContext();
}

function serve(script, entry, incoming) {
  globalThis.module = { exports };
  let failure, target;
  try {
    script.runInThisContext();
  } catch (error) {
    failure = error; // perhaps only a trial call of their own, after everything was defined
    console.error(describe(error));
  }
  for (let next; !(next = incoming.next()).done; ) {
    try {
      target ??= vm.runInThisContext(entry.owner || entry.name);
      reply(answer(next.value, entry, target));
    } catch (error) {
      reply(JSON.stringify({ error: describe(error instanceof ReferenceError ? failure ?? error : error) }));
    }
  }
}

function main() {
  if (process.argv.includes("rehearse")) {
    const entry = { params: ["list[int]"], mutated: -1 };
    for (let round = 0; round < 200; round++) answer("[false,[[1,2]],[]]", entry, vm.runInThisContext("Array.from"));
    process.stdout.write("");
    reply("{}");
  }
  const incoming = requests();
  const { source, entry } = JSON.parse(incoming.next().value);
  let script;
  try {
    script = new vm.Script(source, { filename: FILE });
  } catch (error) {
    return reply(JSON.stringify({ error: describe(error) }));
  }
  reply("{}");
  Object.assign(globalThis, { ListNode, TreeNode, require, exports });
  if (entry) serve(script, entry, incoming);
  else run(script);
}

main();
