#pragma once

#include <span>
#include <string>

#include "import/layout/layout.hpp"
#include "import/layout/profile.hpp"

// Roles from the names of columns.
namespace baccarat::history {

// The role that a column keeps once its cells have been seen.
Hint confirmed(Hint hint, const Profile& profile);

// `first` is the first row of the sample below these names.
Layout layout_from_names(Words names, const Sample& sample, std::size_t first);

// Looks for a header of one row or two. With none, the columns have no names and no roles.
Layout layout_from_header(const Sample& sample, Shape shape);

// Leaves one column to each role, and a doubt where two that could have it disagree.
void doubt_rivals(Layout& layout, const Sample& sample);

}  // namespace baccarat::history
