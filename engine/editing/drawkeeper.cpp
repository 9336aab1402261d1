#include "editing/drawkeeper.h"

#include "simulation/random.h"

#include <bit>
#include <set>

namespace carom::editing {
namespace {

constexpr std::size_t replaced = std::string::npos;

/// Finds, for each draw of an edited game, the draw that it was before.
class Matching {
public:
    Matching(const std::vector<Draw>& before, const std::vector<Draw>& after)
        : m_before(before), m_after(after), m_taken(before.size()), m_shares(after.size())
    {
    }

    /// Pairs those that are still free and have equal keys, in file order.
    template <class Key> void pairBy(Key keyOf)
    {
        std::multimap<std::invoke_result_t<Key, const Draw&>, std::size_t> free;
        for (std::size_t at = 0; at < m_before.size(); ++at) {
            if (!m_taken[at])
                free.emplace(keyOf(m_before[at]), at);
        }
        for (std::size_t at = 0; at < m_after.size(); ++at) {
            const auto key = keyOf(m_after[at]);
            const auto found = m_shares[at] ? free.end() : free.lower_bound(key);
            if (found == free.end() || found->first != key)
                continue;
            m_shares[at] = m_before[found->second].share;
            m_taken[found->second] = true;
            free.erase(found);
        }
    }

    KeptShares kept() const
    {
        KeptShares all;
        std::set<double> inUse;
        for (std::size_t at = 0; at < m_after.size(); ++at) {
            if (const std::optional<double> share = m_shares[at];
                share && all.emplace(m_after[at].fresh, *share).second)
                inUse.insert(*share);
        }
        for (const Draw& draw : m_after) {
            // A new object under a name that another has left would be drawn as its twin.
            double share = draw.fresh;
            while (!all.contains(draw.fresh) && inUse.contains(share))
                share = Random(std::bit_cast<std::uint64_t>(share)).share();
            all.emplace(draw.fresh, share);
        }
        std::erase_if(all, [](const auto& each) { return each.first == each.second; });
        return all;
    }

private:
    const std::vector<Draw>& m_before;
    const std::vector<Draw>& m_after;
    std::vector<bool> m_taken;
    std::vector<std::optional<double>> m_shares;
};

KeptShares keptFrom(const std::vector<Draw>& before, const std::vector<Draw>& after)
{
    Matching matching(before, after);
    matching.pairBy([](const Draw& draw) { return std::tuple(draw.random, draw.owner, draw.cell); });
    // What an edit has moved or written again is known by its names or, failing those, by what it is.
    matching.pairBy([](const Draw& draw) { return draw.fresh; });
    matching.pairBy([](const Draw& draw) { return draw.field; });
    return matching.kept();
}

} // namespace

DrawKeeper::DrawKeeper(Document& document, Compiler& compiler) : m_document(document), m_compiler(compiler)
{
    connect(&document, &Document::edited, this, &DrawKeeper::follow);
    forget();
}

void DrawKeeper::forget()
{
    m_draws.clear();
    m_keptByText.clear();
    m_kept = std::make_shared<KeptShares>();
    m_compiler.keep({});
}

void DrawKeeper::follow(const Edit& edit)
{
    for (const auto place : {&Draw::random, &Draw::owner}) {
        std::vector<std::size_t> offsets;
        for (const Draw& draw : m_draws) {
            if (draw.*place != replaced)
                offsets.push_back(draw.*place);
        }
        std::ranges::sort(offsets);
        const std::vector<std::optional<std::size_t>> followed = edit.follow(offsets);
        for (Draw& draw : m_draws) {
            if (draw.*place != replaced)
                draw.*place
                    = followed[std::ranges::lower_bound(offsets, draw.*place) - offsets.begin()].value_or(replaced);
        }
    }
}

Compilation DrawKeeper::compile()
{
    Compilation compilation = m_compiler.compile();
    if (!compilation.program || (compilation.draws.empty() && m_draws.empty()))
        return compilation;
    const auto isSame = [](const Draw& one, const Draw& other) {
        return one.fresh == other.fresh && one.random == other.random && one.owner == other.owner;
    };
    auto& known = m_keptByText[std::hash<std::string>()(m_document.tree().text())];
    // Pasting what was cut comes back to an earlier text, as undo does.
    const bool comesBack = known && (m_document.isRetracing() || compilation.draws.size() > m_draws.size());
    if (!comesBack)
        known = std::ranges::equal(m_draws, compilation.draws, isSame)
            ? m_kept
            : std::make_shared<KeptShares>(keptFrom(m_draws, compilation.draws));
    if (known != m_kept && *known != *m_kept) {
        m_kept = known;
        m_compiler.keep(*m_kept);
        compilation = m_compiler.compile();
    }
    m_draws = compilation.draws;
    return compilation;
}

} // namespace carom::editing
