const { set } = Int32Array.prototype;

/** `target.set(source)`. V8 looks that method up anew at every call, which takes as long as a short copy. */
export const copyInto = <Block extends Int32Array | Uint8Array>(target: Block, source: Block): void =>
  set.call(target, source);
