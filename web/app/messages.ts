// The topics and names that src/messages/topics.json declares, as types. The C++ side is made from the same file.

import type declared from "../../src/messages/topics.json";

type Declared = typeof declared;
type NameSets = Declared["names"];

export type ToApp = keyof Declared["toApp"];
export type ToHost = keyof Declared["toHost"];
export type NameIn<Set extends keyof NameSets> = keyof NameSets[Set] & string;

// A topic that has a set of names among its keys takes only those.
type NameOf<Topic, Set extends keyof NameSets = keyof Topic & keyof NameSets> = [Set] extends [never]
  ? string
  : NameIn<Set>;

export type IncomingName<Topic extends ToApp> = NameOf<Declared["toApp"][Topic]>;
export type OutgoingName<Topic extends ToHost> = NameOf<Declared["toHost"][Topic]>;
