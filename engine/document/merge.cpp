#include "document/merge.h"

#include "document/merging/ordering.h"
#include "document/merging/passednames.h"
#include "document/merging/roster.h"
#include "document/merging/version.h"
#include "document/spelling.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace carom {
namespace {

using namespace merging;
using Kind = Conflict::Kind;
using Texts = Three<std::string_view>;
using Parts = Three<Part>;

/// Whether theirs is the one to take; nothing if each side changed it in its own way.
template <class Value> std::optional<bool> takesTheirs(const Three<Value>& values)
{
    if (values.theirs == values.base || values.theirs == values.ours)
        return false;
    return values.ours == values.base ? std::optional(true) : std::nullopt;
}

/// The same, where a change of spacing gives way to a change of `meanings`.
template <class Value> std::optional<bool> takesTheirs(const Texts& texts, const Three<Value>& meanings)
{
    const std::optional<bool> exactly = takesTheirs(texts);
    return exactly ? exactly : takesTheirs(meanings);
}

struct StartTag {
    struct Attribute {
        std::string_view source; // with the space before it
        std::optional<std::string_view> value;
    };

    std::vector<std::string_view> names;
    std::map<std::string_view, Attribute> attributes;
    std::string_view closer; // such as " />"

    bool repeatsAName() const { return attributes.size() < names.size(); }
};

StartTag startTagOf(const Part& part)
{
    StartTag tag;
    if (!part)
        return tag;
    std::size_t done = part.element.begin() + 1 + part.element.name().size();
    for (std::size_t at = 0; at < part.element.attributeCount(); ++at) {
        const Element::Attribute attribute = part.element.attributeAt(at);
        tag.names.push_back(attribute.name);
        tag.attributes[attribute.name]
            = {part.slice({done, attribute.valueSpan.end + 1}), part.slice(attribute.valueSpan)};
        done = attribute.valueSpan.end + 1;
    }
    tag.closer = part.slice({done, part.element.content().begin});
    return tag;
}

/// Whether what it holds is one value, which cannot be merged piece by piece.
bool holdsValue(const Part& part)
{
    const Element element = part.element;
    return element.word() == Word::Unknown
        ? element.hasText() && element.childCount() == 0
        : element.entry().text.type != Type::None && (element.hasText() || element.childCount() == 0);
}

/// Whether it has several children in a slot for one, as a drawing has lines in the place of a shape.
bool holdsRepeats(const Part& part)
{
    return part.element.childAt(0).entry().repeats;
}

class Merger {
public:
    Merger(const Parts& roots, const std::vector<bool>& theirsWin)
        : m_roots(roots), m_theirsWin(theirsWin), m_passedByUs(roots.base, roots.ours),
          m_passedByThem(roots.base, roots.theirs)
    {
    }

    Merged run()
    {
        const auto before = [](const Part& root) { return root.document.substr(0, root.element.begin()); };
        const auto after = [](const Part& root) { return root.document.substr(root.element.end()); };
        std::string text = comments(m_roots.map(before));
        m_path.push_back(&m_roots);
        text += element(m_roots);
        text += comments(m_roots.map(after));

        std::vector<std::size_t> byOffset(m_conflicts.size());
        std::iota(byOffset.begin(), byOffset.end(), 0);
        std::ranges::sort(byOffset, {}, [&](std::size_t at) { return m_offsets[at]; });
        Locator locator(m_roots.ours.document);
        for (const std::size_t at : byOffset)
            m_conflicts[at].line = locator.at(m_offsets[at]).line;
        return {std::move(text), std::move(m_conflicts)};
    }

private:
    /// Records a conflict about the element at hand. True if theirs wins it.
    bool ask(Kind kind, std::string_view ours, std::string_view theirs)
    {
        std::string subject;
        std::size_t offset = 0;
        bool isNamed = false;
        for (const Parts* parts : m_path) {
            const Part& part = parts->ours ? parts->ours : parts->base ? parts->base : parts->theirs;
            offset = parts->ours ? part.element.begin() : offset;
            if (!isNamed && (part.known == Part::Known::ByName || subject == m_roots.ours.title()))
                subject.clear(); // the lists round the first name say nothing
            isNamed = isNamed || part.known == Part::Known::ByName;
            subject += (subject.empty() ? "" : " > ") + part.title();
        }
        const std::size_t number = m_conflicts.size();
        m_conflicts.push_back({kind, subject, std::string(trimmed(ours)), std::string(trimmed(theirs))});
        m_offsets.push_back(offset);
        return number < m_theirsWin.size() && m_theirsWin[number];
    }

    bool usesPassedName(const Texts& texts, bool theirs) const
    {
        return texts.ours != texts.theirs
            && (theirs ? m_passedByUs.areUsedAnew(texts.base, texts.theirs)
                       : m_passedByThem.areUsedAnew(texts.base, texts.ours));
    }

    bool changesPassedNames(const Texts& texts) const
    {
        return texts.ours != texts.theirs
            && (m_passedByUs.areUsedDifferently(texts.ours, texts.theirs)
                || m_passedByThem.areUsedDifferently(texts.ours, texts.theirs));
    }

    /// The side that `theirs` says; without that, the side that the user says.
    std::string_view choose(const Texts& texts, std::optional<bool> theirs = {})
    {
        if (theirs && usesPassedName(texts, *theirs))
            theirs = ask(Kind::PassedName, texts.ours, texts.theirs);
        else if (theirs
                 && (*theirs ? m_passedByThem.onlyFollowsRefused(texts.base, texts.theirs)
                             : m_passedByUs.onlyFollowsRefused(texts.base, texts.ours)))
            theirs = !*theirs; // mentions go the way of the names
        return (theirs ? *theirs : ask(Kind::Changed, texts.ours, texts.theirs)) ? texts.theirs : texts.ours;
    }

    /// What lies between tags, other than a value.
    std::string comments(const Texts& texts)
    {
        std::optional<bool> theirs = takesTheirs(texts);
        if (!theirs)
            theirs = takesTheirs(texts.map(squeezed));
        if (auto lines = theirs ? std::nullopt : mergedLines(texts.base, texts.ours, texts.theirs))
            return std::move(*lines);
        return std::string(theirs ? (*theirs ? texts.theirs : texts.ours) : choose(texts));
    }

    std::string attributes(const Three<StartTag>& tags)
    {
        const bool theirOrder = tags.ours.names == tags.base.names;
        const StartTag& leading = theirOrder ? tags.theirs : tags.ours;
        std::vector<std::string_view> names = leading.names;
        std::ranges::copy_if((theirOrder ? tags.ours : tags.theirs).names, std::back_inserter(names),
                             [&](std::string_view name) { return !leading.attributes.contains(name); });
        std::string text;
        for (const std::string_view name : names) {
            const auto each = tags.map([&](const StartTag& tag) {
                return tag.attributes.contains(name) ? tag.attributes.at(name) : StartTag::Attribute();
            });
            const Texts sources = each.map(&StartTag::Attribute::source);
            text += choose(sources, takesTheirs(sources, each.map(&StartTag::Attribute::value)));
        }
        return text;
    }

    /// Of an element that both sides have. The base may lack it.
    std::string element(const Parts& parts)
    {
        const Texts sources = parts.map(&Part::source);
        if (const std::optional<bool> theirs = takesTheirs(sources); theirs && !changesPassedNames(sources))
            return std::string(*theirs ? sources.theirs : sources.ours);
        const std::string_view name = parts.ours.element.name();
        const Three<StartTag> tags = parts.map(startTagOf);
        if (parts.theirs.element.name() != name || (parts.base && parts.base.element.name() != name)
            || holdsRepeats(parts.ours) != holdsRepeats(parts.theirs) || tags.ours.repeatsAName()
            || tags.theirs.repeatsAName())
            return std::string(choose(sources, takesTheirs(parts.map(&Part::content))));

        std::string text = '<' + std::string(name) + attributes(tags);
        const std::string inside = holdsValue(parts.base) || holdsValue(parts.ours) || holdsValue(parts.theirs)
            ? value(parts.map(&Part::inner))
            : children(parts.map(insideOf));
        bool theirForm = takesTheirs(tags.map(&StartTag::closer)).value_or(false);
        if (!trimmed(inside).empty() && (theirForm ? parts.theirs : parts.ours).element.isSelfClosed())
            theirForm = !theirForm;
        const Part& form = theirForm ? parts.theirs : parts.ours;
        text += (theirForm ? tags.theirs : tags.ours).closer;
        if (!form.element.isSelfClosed())
            text.append(inside).append(form.slice({form.element.content().end, form.element.end()}));
        return text;
    }

    std::string value(const Texts& texts) { return std::string(choose(texts, takesTheirs(texts, texts.map(trimmed)))); }

    /// A child with its comments; empty if it goes.
    std::string child(const Parts& parts)
    {
        if (parts.ours && parts.theirs) {
            std::string text = comments(parts.map(&Part::above));
            text += element(parts);
            return text + comments(parts.map(&Part::beside));
        }
        const Part& kept = parts.ours ? parts.ours : parts.theirs;
        const Three<std::string> texts = parts.map(&Part::withComments);
        if (!parts.base)
            return std::string(choose({{}, texts.ours, texts.theirs}, !parts.ours));
        // A comment that has passed to a new neighbour is no reason to keep the element.
        if (!kept || kept.whole == parts.base.whole
            || (kept.content == parts.base.content && trimmed(kept.above).empty() && trimmed(kept.beside).empty()))
            return {};
        return std::string(choose({{}, texts.ours, texts.theirs}));
    }

    std::string children(const Three<Inside>& insides)
    {
        const Roster roster = rosterOf(insides);
        std::string text = comments(insides.map(&Inside::head));
        std::vector<std::optional<bool>> takenFromTheirs(roster.rows.size()); // for rows in a tangle
        for (const std::vector<std::size_t>& tangle : roster.tangles) {
            const bool theirs = askAboutTangle(roster, tangle);
            for (const std::size_t row : tangle) {
                takenFromTheirs[row] = theirs;
                (theirs ? m_passedByUs : m_passedByThem).refuse(roster.rows[row].base.name);
            }
        }
        std::vector<std::string> texts;
        for (std::size_t row = 0; row < roster.rows.size(); ++row) {
            const Parts& parts = roster.rows[row];
            m_path.push_back(&parts);
            texts.push_back(takenFromTheirs[row] ? (*takenFromTheirs[row] ? parts.theirs : parts.ours).withComments()
                                                 : child(parts));
            m_path.pop_back();
        }
        for (const std::size_t row : order(roster, takenFromTheirs))
            text += texts[row];
        return text + comments(insides.map(&Inside::tail));
    }

    bool askAboutTangle(const Roster& roster, const std::vector<std::size_t>& tangle)
    {
        const auto textOf = [&](Part Parts::* side) {
            std::map<std::size_t, std::string> byOffset;
            for (const std::size_t row : tangle) {
                if (const Part& part = roster.rows[row].*side)
                    byOffset[part.element.begin()] = part.withComments();
            }
            std::string text;
            for (const auto& [offset, each] : byOffset)
                text += each;
            return text;
        };
        // With nothing of the base among them, both sides simply added something of the same name.
        const Parts& first = roster.rows[tangle.front()];
        m_path.push_back(&first);
        const bool theirs
            = ask(first.base ? Kind::Uncertain : Kind::Changed, textOf(&Parts::ours), textOf(&Parts::theirs));
        m_path.pop_back();
        return theirs;
    }

    std::vector<std::size_t> order(const Roster& roster, const std::vector<std::optional<bool>>& takenFromTheirs)
    {
        Orders orders{roster.sides};
        for (std::size_t row = 0; row < roster.rows.size(); ++row) {
            const Parts& parts = roster.rows[row];
            orders.common.push_back(parts.base && parts.ours && parts.theirs && !takenFromTheirs[row]);
            orders.rank.push_back((parts.ours ? parts.ours : parts.theirs).slot);
        }
        std::erase_if(orders.sides[0], [&](std::size_t row) { return takenFromTheirs[row] == true; });
        std::erase_if(orders.sides[1], [&](std::size_t row) { return takenFromTheirs[row] == false; });
        if (auto rows = mergedOrder(orders))
            return std::move(*rows);
        const auto titles = [&](std::size_t side) {
            std::string text;
            for (const std::size_t row : orders.sides[side]) {
                if (orders.common[row])
                    text += (text.empty() ? "" : ", ") + roster.rows[row].base.title();
            }
            return text;
        };
        return orderOf(ask(Kind::Order, titles(0), titles(1)) ? 1 : 0, orders);
    }

    const Parts& m_roots;
    const std::vector<bool>& m_theirsWin;
    PassedNames m_passedByUs;
    PassedNames m_passedByThem;
    std::vector<const Parts*> m_path; // from the root to the element at hand
    std::vector<Conflict> m_conflicts;
    std::vector<std::size_t> m_offsets; // of each conflict, in our text
};

Part rootOf(const Version& version)
{
    // Roots have no digest but their text's, so any two that differ count as changed.
    Part root{version.root(), version.text()};
    root.content = std::hash<std::string_view>()(root.source());
    return root;
}

} // namespace

Merged merge(std::string_view base, std::string_view ours, std::string_view theirs, const std::vector<bool>& theirsWin)
{
    if (const std::optional<bool> onlyTheirs = takesTheirs(Texts{base, ours, theirs}))
        return {std::string(*onlyTheirs ? theirs : ours), {}};
    Version old(base);
    Version own(ours);
    Version other(theirs);
    // In a file that is cut short, the outermost whole element is not the game.
    const auto rootsAgree = [&] {
        return old.root() && own.root().name() == old.root().name() && other.root().name() == old.root().name();
    };
    if (rootsAgree())
        Version::spaceAlike(old, own, other);
    if (!rootsAgree())
        return {std::string(!theirsWin.empty() && theirsWin.front() ? theirs : ours),
                {{Kind::Unreadable, {}, std::string(ours), std::string(theirs)}}};
    return Merger({rootOf(old), rootOf(own), rootOf(other)}, theirsWin).run();
}

} // namespace carom
