import "./build.js";

await import(new URL("../dist/serve.js", import.meta.url).href);
