// Has the oracles confirm what a verdict rests on.
#pragma once

#include "river/audit/claims/ruling.hpp"

namespace river::claims {

// Sets `cross_check`. A verdict that an oracle contradicts is withdrawn, and becomes undecided.
void cross_check(Ruling& ruling, const std::vector<Claim>& claims);

}  // namespace river::claims
