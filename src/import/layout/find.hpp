#pragma once

#include <span>
#include <string>

#include "import/census/census.hpp"
#include "import/layout/layout.hpp"

namespace baccarat::history {

// The roles of a block's columns: as the user has said, or else as their names do, or else as the cells
// prove. What is only a guess leaves a doubt.
Layout find_layout(std::span<const std::string> names, const Sample& sample, const RowSource& source,
                   const Choices& choices, const Codes& codes);

// The same block from a later row on. Only columns that had never changed can get another role.
Layout grown_layout(const Layout& earlier, Layout later);

}  // namespace baccarat::history
