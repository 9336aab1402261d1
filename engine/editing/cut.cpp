#include "editing/cut.h"

#include "document/merge.h"
#include "editing/mentions.h"

namespace carom::editing {

bool takeBack(Document& document, const Cut& cut)
{
    const std::string& now = document.tree().text();
    if (now == cut.after) {
        document.change(difference(now, cut.before));
        return true;
    }
    if (!cut.pending || now == cut.before)
        return false;
    std::set<std::string> gone = pieceNames(Tree(cut.before));
    for (const std::string& name : pieceNames(Tree(cut.after)))
        gone.erase(name);
    const auto countIn = [&gone](const Tree& tree) {
        return std::ranges::count_if(pieceNames(tree), [&](const std::string& name) { return gone.contains(name); });
    };
    if (countIn(document.tree()) > 0)
        return false;
    const Tree merged(merge(cut.after, now, cut.before).text);
    if (merged.error() || merged.text() == now || countIn(merged) != std::ssize(gone))
        return false;
    document.change(difference(now, merged.text()));
    return true;
}

} // namespace carom::editing
