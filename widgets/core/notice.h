#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace carom {

/// An inline message, in place of a dialog.
struct Notice {
    enum class Tone : std::uint8_t { Passing, Warning, Question };

    struct Choice {
        QString label;
        std::function<void()> act;
    };

    QString text; // empty to take back the last one of this topic
    Tone tone = Tone::Passing;
    std::vector<Choice> choices;
    QString topic; // a notice replaces an earlier one of the same topic
};

} // namespace carom
