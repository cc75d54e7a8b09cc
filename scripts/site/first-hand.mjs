/** All that a browser fetches before the first hand can be played. */
export const firstHandFiles = [
  /^index\.html$/,
  /^app\.\w+\.css$/,
  /^early\.\w+\.js$/,
  /^app\.\w+\.js$/,
  /^icon\.\w+\.svg$/,
  /^table\.\w+\.wasm$/,
];

/** In bytes, after gzip at its usual level. */
export const firstHandLimit = 390_000;
