import type { Feature } from "./feature";
import { announcements } from "./features/announcements";
import { assets } from "./features/assets";
import { back } from "./features/back";
import { clipboard } from "./features/clipboard";
import { clock } from "./features/clock";
import { files } from "./features/files";
import { host } from "./features/host";
import { input } from "./features/input";
import { jobs } from "./features/jobs";
import { language } from "./features/language";
import { look } from "./features/look";
import { offline } from "./features/offline";
import { packed } from "./features/packed";
import { pages } from "./features/pages";
import { parts } from "./features/parts";
import { pasteBox } from "./features/paste-box";
import { query } from "./features/query";
import { saving } from "./features/saving";
import { shareLinks } from "./features/share-links";
import { sound } from "./features/sound";
import { source } from "./features/source";
import { viewedFile } from "./features/viewed-file";

export const features: Feature[] = [
  query,
  packed,
  host,
  parts,
  language,
  source,
  clock,
  saving,
  input,
  announcements,
  look,
  sound,
  files,
  clipboard,
  assets,
  jobs,
  pasteBox,
  back,
  viewedFile,
  shareLinks,
  pages,
  offline,
];
