#include "debugger/script.h"

#include "document/spelling.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

namespace carom {

std::span<const KeyEvent> KeyLog::in(int frame) const
{
    const auto [first, last] = std::ranges::equal_range(m_frames, frame);
    return std::span(m_events).subspan(static_cast<std::size_t>(first - m_frames.begin()),
                                       static_cast<std::size_t>(last - first));
}

void KeyLog::add(int frame, KeyEvent event)
{
    const auto place = std::ranges::upper_bound(m_frames, frame);
    m_events.insert(m_events.begin() + (place - m_frames.begin()), event);
    m_frames.insert(place, frame);
}

void KeyLog::forgetAfter(int frame)
{
    m_frames.erase(std::ranges::upper_bound(m_frames, frame), m_frames.end());
    m_events.resize(m_frames.size());
}

std::vector<Line> linesOf(std::string_view text)
{
    std::vector<Line> lines;
    bool startsLine = true;
    for (std::size_t at = 0; at < text.size();) {
        if (whiteSpace.find(text[at]) != std::string_view::npos) {
            startsLine = startsLine || text[at] == '\n' || text[at] == '\r';
            ++at;
            continue;
        }
        const std::size_t end = std::min(text.find_first_of(text[at] == '#' ? "\r\n" : whiteSpace, at), text.size());
        if (text[at] != '#') {
            if (std::exchange(startsLine, false))
                lines.emplace_back();
            lines.back().words.push_back(text.substr(at, end - at));
            lines.back().offsets.push_back(at);
        }
        at = end;
    }
    return lines;
}

void readKeyLine(const Line& line, KeyLog& keys, Diagnostics& problems)
{
    const auto report = [&](std::size_t word, std::string message) {
        problems.push_back({Severity::Error, "keys", line.offsets[word], std::move(message)});
    };
    if (line.words.size() != 3) {
        report(0, "a key change is three words: FRAME down|up KEY");
        return;
    }
    int frame = 0;
    const std::string_view number = line.words[0];
    const std::string change = folded(line.words[1]);
    const auto key = keyNamed(folded(line.words[2]));
    if (std::from_chars(number.begin(), number.end(), frame).ptr != number.end() || frame < 1)
        report(0, fmt::format("a frame is a whole number from 1, not {}", inQuotes(number)));
    else if (change != "down" && change != "up")
        report(1, fmt::format("a key goes down or up, not {}", inQuotes(line.words[1])));
    else if (!key)
        report(
            2,
            fmt::format("there is no key {}{}", inQuotes(line.words[2]), didYouMean(nearest(line.words[2], keyNames))));
    else
        keys.add(frame, {*key, change == "down"});
}

KeyLog readKeys(std::string_view text, Diagnostics& problems)
{
    KeyLog keys;
    for (const Line& line : linesOf(text))
        readKeyLine(line, keys, problems);
    return keys;
}

std::string writeKeys(const KeyLog& keys)
{
    std::string text;
    for (std::size_t at = 0; at < keys.size(); ++at)
        text += fmt::format("{} {} {}\n", keys.frameAt(at), keys.eventAt(at).down ? "down" : "up",
                            keyNames[keys.eventAt(at).key]);
    return text;
}

} // namespace carom
