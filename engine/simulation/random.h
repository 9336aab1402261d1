#pragma once

#include <cstdint>
#include <string_view>

namespace carom {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// Makes all later numbers depend on `value`.
    void mix(std::uint64_t value) { m_state = next() ^ value; }
    void mix(std::string_view text)
    {
        for (const char byte : text)
            mix(static_cast<std::uint64_t>(static_cast<unsigned char>(byte)));
        mix(text.size());
    }

    /// In [0, 1).
    double share() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + share() * (high - low); }
    /// In [0, count).
    int below(std::size_t count) { return static_cast<int>(next() % count); }

private:
    std::uint64_t m_state;
};

} // namespace carom
