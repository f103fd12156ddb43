#pragma once

namespace hexmarch::server {

/// What the server knows of its own state.
class Operations {};

}  // namespace hexmarch::server
