#include "compiler/names.h"

#include "document/spelling.h"

namespace carom {

NameId Names::intern(std::string_view name)
{
    if (const NameId known = find(name); known != noName || name.empty())
        return known;
    const auto id = static_cast<NameId>(m_views.size());
    m_views.emplace_back(m_text->emplace_back(name));
    m_folded.push_back(noName);
    m_ids.emplace(m_views.back(), id);
    return id;
}

NameId Names::find(std::string_view name) const
{
    const auto found = name.empty() ? m_ids.end() : m_ids.find(name);
    return found == m_ids.end() ? noName : found->second;
}

NameId Names::foldedOf(NameId name)
{
    if (name != noName && m_folded[name] == noName) {
        const NameId lower = intern(folded(m_views[name]));
        m_folded[name] = lower;
    }
    return name == noName ? noName : m_folded[name];
}

} // namespace carom
