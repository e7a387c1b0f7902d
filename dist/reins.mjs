#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var o=["get","pace"].includes(process.argv[2]??""),{run:t}=await(o?import("./mode-commands.mjs"):import("./commands.mjs"));process.exitCode=await t();
