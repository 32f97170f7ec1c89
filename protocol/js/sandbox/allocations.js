// The watchdog cannot interrupt a built-in, so those that can fill the memory
// in one call are refused a size that would.
/** @param {(elements: number) => void} check */ (check) => {
  /**
   * @param {any} owner
   * @param {string} name
   * @param {(self: any, first: any) => number} size
   */
  const bound = (owner, name, size) => {
    owner[name] = new Proxy(owner[name], {
      apply(builtin, self, args) {
        check(size(self, args[0]));
        return Reflect.apply(builtin, self, args);
      },
      construct(builtin, args, target) {
        check(size(undefined, args[0]));
        return Reflect.construct(builtin, args, target);
      },
    });
  };

  bound(String.prototype, "repeat", (text, times) => text.length * times);
  bound(String.prototype, "padStart", (_, length) => length);
  bound(String.prototype, "padEnd", (_, length) => length);
  bound(Array.prototype, "fill", (array) => array.length);
  bound(Array.prototype, "join", (array) => array.length);
  bound(Array, "from", (_, source) => source?.length);
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (/^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/.test(name)) {
      bound(globalThis, name, (_, source) => source?.length ?? (typeof source === "number" ? source : 0));
    }
  }
};
