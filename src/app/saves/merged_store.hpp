#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "messages/message.hpp"

namespace baccarat {

// One text of a store from two that have gone different ways since `base`, with the changes of both. Nothing
// if `theirs` is of another version, and must be left alone.
std::optional<std::string> merged_store(Store store, std::string_view base, std::string_view mine,
                                        std::string_view theirs);

}  // namespace baccarat
