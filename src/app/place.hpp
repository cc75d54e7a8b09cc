#pragma once

#include <string>
#include <string_view>

namespace baccarat {

class App;

// Where the person is, for the browser's Back: a tab, such as `odds`, or something open in one, such as
// `learn/naturals`.
std::string place_of(const App& app);

// Goes as near to it as it can. A place that means nothing changes nothing.
void go_to_place(App& app, std::string_view place);

}  // namespace baccarat
