#pragma once

#include <string>

namespace baccarat {

class App;

// What the element's state() gives in the present mode. Its fields are public: docs/embedding.md lists them.
std::string state_json(const App& app);

}  // namespace baccarat
