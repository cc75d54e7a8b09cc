/** The oldest browsers that run the site and the element. web/app/browser-age.ts turns older ones away. */
export const oldestBrowsers = { safari: "15.4", safari_ios: "15.4", chrome: "97", firefox: "104" };

export const styleTarget = ["safari", "chrome", "firefox"].map((name) => name + oldestBrowsers[name]);

// Older still, because a browser has to parse a script to be told by it that it is too old.
export const scriptTarget = "es2017";
