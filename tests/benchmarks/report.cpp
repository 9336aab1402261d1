#include "tests/benchmarks/report.h"

#include <fmt/core.h>

#include <stdexcept>

namespace carom::bench {
namespace {

std::string brief(double value)
{
    return value < 100 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value);
}

} // namespace

void Report::heading(std::string_view text)
{
    fmt::print("\n{}\n", text);
}

void Report::ratio(std::string_view name, double over, double under, std::optional<Target> target,
                   std::string_view unit)
{
    row(name, over / under, "x", target, fmt::format("{} / {} {}", brief(over), brief(under), unit));
}

void Report::amount(std::string_view name, double value, std::string_view unit, std::optional<Target> target)
{
    row(name, value, fmt::format(" {}", unit), target, {});
}

void Report::summary() const
{
    fmt::print("\n{} of {} targets met\n", m_met, m_targets);
}

void Report::row(std::string_view name, double figure, std::string_view unit, std::optional<Target> target,
                 std::string_view detail)
{
    std::string verdict;
    if (target) {
        const bool met = target->isFloor ? figure >= target->bound : figure <= target->bound;
        ++m_targets;
        m_met += met ? 1 : 0;
        verdict = fmt::format("{:5} {} {}", met ? "met" : "SHORT", target->isFloor ? ">=" : "<=", target->bound);
    }
    fmt::print("  {:48} {:>10}  {:14} {}\n", name, brief(figure).append(unit), verdict, detail);
    std::fflush(stdout);
}

void require(bool holds, std::string_view otherwise)
{
    if (!holds)
        throw std::runtime_error(std::string(otherwise));
}

} // namespace carom::bench
