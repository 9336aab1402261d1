#pragma once

#include <optional>
#include <string_view>

namespace carom::bench {

struct Target {
    double bound = 0;
    bool isFloor = false;
};

constexpr Target atMost(double bound)
{
    return {bound, false};
}
constexpr Target atLeast(double bound)
{
    return {bound, true};
}

/// Prints figures as they come, each beside its target.
class Report {
public:
    void heading(std::string_view text);
    /// The figure is `over / under`, both in `unit`.
    void ratio(std::string_view name, double over, double under, std::optional<Target> target,
               std::string_view unit = "ms");
    void amount(std::string_view name, double value, std::string_view unit, std::optional<Target> target);
    void summary() const;

private:
    void row(std::string_view name, double figure, std::string_view unit, std::optional<Target> target,
             std::string_view detail);

    int m_targets = 0;
    int m_met = 0;
};

/// Throws unless the work that was timed really happened.
void require(bool holds, std::string_view otherwise);

} // namespace carom::bench
