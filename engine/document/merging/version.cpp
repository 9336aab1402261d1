#include "document/merging/version.h"

#include "document/layout.h"

#include <QRegularExpression>

#include <array>
#include <unordered_map>

namespace carom::merging {
namespace {

/// The length of the whole tag that `text` starts with; 0 if it is broken.
std::size_t tagLength(std::string_view text)
{
    static const QRegularExpression tag(
        R"(^<(?:/(?&name)\s*+|(?&name)(?:\s++(?&name)\s*+=\s*+(?:"[^"]*+"|'[^']*+'))*+\s*+/?)>)"
        R"((?(DEFINE)(?<name>[A-Za-z_:\x80-\xff][-.\w:\x80-\xff]*+)))");
    // As Latin-1, a character is a byte.
    const QString upToNext = QString::fromLatin1(text.substr(0, text.find('<', 1)));
    return static_cast<std::size_t>(tag.match(upToNext).capturedLength());
}

/// A text of the same length, in which every tag that is left has its partner and nothing lies outside them.
std::string withoutBrokenTags(std::string_view text)
{
    std::string mended(text);
    std::vector<std::pair<std::string_view, std::size_t>> open; // name, offset
    std::unordered_map<std::string_view, int> openCount;
    Span whole{text.size(), 0};
    const auto keep = [&](std::size_t begin, std::size_t end) {
        mended[begin] = '<';
        whole = {std::min(whole.begin, begin), std::max(whole.end, end)};
    };
    for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at + 1)) {
        if (const std::size_t aside = asideLength(text.substr(at))) {
            at += aside - 1;
            continue;
        }
        mended[at] = ' ';
        const std::string_view tag = text.substr(at, tagLength(text.substr(at)));
        if (tag.empty())
            continue;
        const bool closes = tag[1] == '/';
        const std::string_view rest = tag.substr(closes ? 2 : 1);
        const std::string_view name = rest.substr(0, rest.find_first_of(" \t\r\n/>"));
        if (tag.ends_with("/>")) {
            keep(at, at + tag.size());
        } else if (!closes) {
            open.emplace_back(name, at);
            ++openCount[name];
        } else if (openCount[name] > 0) {
            for (; open.back().first != name; open.pop_back())
                --openCount[open.back().first];
            keep(open.back().second, at + tag.size());
            mended[at] = '<';
            --openCount[name];
            open.pop_back();
        }
    }
    for (std::size_t at = 0; at < mended.size(); ++at) {
        if (at < whole.begin || at >= whole.end)
            mended[at] = ' ';
    }
    return mended;
}

struct Spacing {
    std::string lineEnd;
    std::string indent;

    friend bool operator==(const Spacing&, const Spacing&) = default;
};

std::string respaced(std::string_view text, const Spacing& from, const Spacing& to)
{
    std::string out;
    out.reserve(text.size());
    std::size_t asideEnd = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '<' && at >= asideEnd)
            asideEnd = at + asideLength(text.substr(at));
        if (!text.substr(at).starts_with(from.lineEnd)) {
            out += text[at++];
            continue;
        }
        out += out.ends_with('\r') && to.lineEnd == "\r\n" ? "\n" : to.lineEnd;
        at += from.lineEnd.size();
        const std::size_t first = text.find_first_not_of(" \t", at);
        if (at < asideEnd || from.indent.empty() || first == std::string_view::npos || text[first] != '<')
            continue;
        for (; text.substr(at).starts_with(from.indent); at += from.indent.size())
            out += to.indent;
    }
    return out;
}

} // namespace

std::size_t asideLength(std::string_view text)
{
    using Brackets = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Brackets, 3> kinds{{{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}};
    for (const auto& [opener, closer] : kinds) {
        if (text.starts_with(opener)) {
            const std::size_t end = text.find(closer, opener.size());
            return end == std::string_view::npos ? 0 : end + closer.size();
        }
    }
    return 0;
}

void Version::read(std::string text)
{
    m_tree.reset(std::move(text));
    m_halfTyped = m_tree.error() ? m_tree.text() : std::string();
    if (m_tree.error())
        m_tree.reset(withoutBrokenTags(m_halfTyped));
}

void Version::spaceAlike(Version& base, Version& ours, Version& theirs)
{
    const auto spacingOf = [](const Version& version) {
        return Spacing{std::string(layout::lineEnd(version.m_tree)), std::string(layout::indentUnit(version.m_tree))};
    };
    const Spacing was = spacingOf(base);
    const Spacing own = spacingOf(ours);
    const Spacing other = spacingOf(theirs);
    const Spacing wanted{own.lineEnd == was.lineEnd ? other.lineEnd : own.lineEnd,
                         own.indent == was.indent ? other.indent : own.indent};
    for (Version* version : {&base, &ours, &theirs}) {
        if (const Spacing has = spacingOf(*version); has != wanted)
            version->read(respaced(version->text(), has, wanted));
    }
}

} // namespace carom::merging
