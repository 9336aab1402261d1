#pragma once

#include <stdexcept>

namespace carom::editing {

/// Thrown by an operation that cannot be done. The message is for the user.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace carom::editing
