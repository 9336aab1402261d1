#include "document/merge.h"
#include "tests/support/gamekit.h"
#include "tests/support/levels.h"

#include <ctime>

using namespace carom;
using namespace carom::testing;
using namespace carom::testing::levels;

namespace {

/// A child of a list, as the property tests know it.
struct Item {
    int id = 0;
    int name = 0;
    int x = 0;
    int y = 0;
};
using Items = std::vector<Item>;

enum class List : std::uint8_t { Objects, Members, Rules };

std::string xmlOf(List list, const Item& item)
{
    if (list == List::Rules)
        return fmt::format("<collision class=\"c{}\"><slower>{}</slower><faster>{}</faster></collision>", item.name,
                           item.x, item.y);
    return list == List::Members ? member(item.x, item.y) : object(fmt::format("o{}", item.name), item.x, item.y);
}

std::string xmlOf(List list, const Items& items)
{
    std::vector<std::string> texts;
    for (const Item& item : items)
        texts.push_back(xmlOf(list, item));
    return list == List::Objects ? level(texts) : list == List::Members ? group(texts) : rules(texts);
}

/// Rules share their attributes in twos, and members have no names.
Items row(List list, int count, int first = 0)
{
    Items items;
    for (int id = first; id < first + count; ++id)
        items.push_back({id, list == List::Objects ? id : list == List::Rules ? id / 2 : 0, id * 10, id / 4 * 10});
    return items;
}

const Item* find(const Items& items, int id)
{
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

enum class Change : std::uint8_t { Edit, Remove, Add, Rename, Move, Swap, SwapNames };

/// Changes items whose ids `allowed` takes. `fresh` counts out values that nothing else has. No item gets both a
/// new name and new content, since the text would then not say which it had been.
void change(Items& items, const std::vector<Change>& changes, int& fresh, const std::function<bool(int)>& allowed)
{
    std::set<int> edited;
    std::set<int> renamed;
    for (int step = anyOf(1, 3); step > 0; --step) {
        const auto any = [&] { return items.begin() + anyOf(0, static_cast<int>(items.size()) - 1); };
        const auto one = any();
        const auto other = any();
        const Change what = anyOf(changes);
        const bool renames = what == Change::Rename || what == Change::SwapNames;
        if (!allowed(one->id) || (what == Change::Edit && renamed.contains(one->id))
            || (renames && (edited.contains(one->id) || edited.contains(other->id))))
            continue;
        if (renames)
            renamed.insert({one->id, other->id});
        switch (what) {
        case Change::Edit:
            (oneIn(2) ? one->x : one->y) = ++fresh;
            edited.insert(one->id);
            break;
        case Change::Remove:
            items.erase(one);
            break;
        case Change::Add:
            fresh += 2;
            items.insert(other, {fresh, fresh, fresh, fresh});
            break;
        case Change::Rename:
            one->name = fresh += 2;
            break;
        case Change::Move:
            one < other ? std::rotate(one, one + 1, other + 1) : std::rotate(other, one, one + 1);
            break;
        case Change::Swap:
            std::iter_swap(one, other);
            break;
        case Change::SwapNames:
            std::swap(one->name, other->name);
            break;
        }
    }
}

/// Every item as it is with both sides' changes; nothing if they clash.
std::optional<std::multiset<std::string>> expected(List list, const Items& base, const Items& ours, const Items& theirs)
{
    std::multiset<std::string> texts;
    for (const Item& was : base) {
        const Item* own = find(ours, was.id);
        const Item* other = find(theirs, was.id);
        if (!own || !other) {
            const Item* kept = own ? own : other;
            if (kept && xmlOf(list, *kept) != xmlOf(list, was))
                return std::nullopt;
            continue;
        }
        Item both = *own;
        for (const auto field : {&Item::name, &Item::x, &Item::y}) {
            if (own->*field != was.*field && other->*field != was.*field && own->*field != other->*field)
                return std::nullopt;
            both.*field = own->*field == was.*field ? other->*field : own->*field;
        }
        texts.insert(xmlOf(list, both));
    }
    for (const Items* side : {&ours, &theirs}) {
        for (const Item& item : *side) {
            if (!find(base, item.id))
                texts.insert(xmlOf(list, item));
        }
    }
    return texts;
}

std::multiset<std::string> itemsIn(const std::string& xml)
{
    const Tree tree(xml);
    Element list = tree.root().childAt(0);
    if (list.childAt(0).word() == Word::Group)
        list = list.childAt(0);
    else if (const Element collisions = list.childAt(0).child(Word::Collisions))
        list = collisions;
    std::multiset<std::string> texts;
    for (const Element child : list.children())
        texts.emplace(child.source());
    return texts;
}

void checkMany(const std::function<void()>& property)
{
    QVERIFY(rc::check([&] {
        for (int round = 0; round < 30; ++round)
            property();
    }));
}

class MergePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyChangeLandsOnItsOwnItemOrIsAsked()
    {
        using enum Change;
        int unasked = 0;
        checkMany([&] {
            const auto list = anyOf<List>({List::Objects, List::Members, List::Rules});
            const Items base = row(list, anyOf(5, 9));
            std::array sides{base, base};
            int fresh = 1000;
            std::vector changes{Edit, Edit, Edit, Remove, Add, Move, Swap};
            if (list != List::Members)
                changes.insert(changes.end(), {Rename, SwapNames});
            for (Items& side : sides)
                change(side, changes, fresh, [](int) { return true; });
            const std::array texts{xmlOf(list, base), xmlOf(list, sides[0]), xmlOf(list, sides[1])};
            const Merged merged = merge(texts[0], texts[1], texts[2]);
            RC_ASSERT(!Tree(merged.text).error());
            if (!merged.conflicts.empty())
                return;
            ++unasked;
            if (itemsIn(merged.text) != expected(list, base, sides[0], sides[1]))
                RC_FAIL(texts[0] + texts[1] + texts[2] + merged.text);
        });
        QVERIFY(unasked > 1000);
    }

    void changesToDifferentItemsAreNotAsked()
    {
        checkMany([] {
            using enum Change;
            const auto list = anyOf<List>({List::Objects, List::Members, List::Rules});
            const Items base = row(list, anyOf(6, 12));
            std::array sides{base, base};
            int fresh = 1000;
            for (const int side : {0, 1}) {
                change(sides[side], list == List::Objects ? std::vector{Edit, Remove, Add, Rename} : std::vector{Edit},
                       fresh, [&](int id) { return id % 2 == side; });
            }
            const std::array texts{xmlOf(list, base), xmlOf(list, sides[0]), xmlOf(list, sides[1])};
            const Merged merged = merge(texts[0], texts[1], texts[2]);
            if (!merged.conflicts.empty() || itemsIn(merged.text) != expected(list, base, sides[0], sides[1]))
                RC_FAIL(texts[0] + texts[1] + texts[2] + merged.text);
        });
    }

    void anEditFollowsItsItemThroughAnyReordering()
    {
        checkMany([] {
            const auto list = anyOf<List>({List::Objects, List::Members, List::Rules});
            const Items base = row(list, anyOf(3, 12));
            Items edited = base;
            Items shuffled = base;
            int fresh = 1000;
            change(shuffled, {Change::Move, Change::Swap}, fresh, [](int) { return true; });
            const int only = anyOf(0, 2);
            change(edited, {Change::Edit}, fresh, [&](int id) { return list == List::Objects || id == only; });
            Items both;
            for (const Item& item : shuffled)
                both.push_back(*find(edited, item.id));
            const Merged merged = merge(xmlOf(list, base), xmlOf(list, edited), xmlOf(list, shuffled));
            // One without a name that has kept nothing of itself cannot be known again.
            const bool unknown = list != List::Objects && edited[only].x >= 1000 && edited[only].y >= 1000;
            RC_ASSERT((merged.conflicts.empty() ? merged.text == xmlOf(list, both) : unknown));
        });
    }

    void anyTypingIsKeptAndQuestionsDoNotDependOnAnswers()
    {
        QVERIFY(rc::check([] {
            const std::string base = handmade();
            Tree typed(base);
            for (int step = anyOf(1, 8); step > 0; --step)
                typed.apply(anyEdit(typed).tidied(typed.text()));
            std::string text = base;
            difference(text, typed.text()).applyTo(text);
            RC_ASSERT(text == typed.text());

            const std::string note = "<!-- a note -->";
            const std::string theirs = replaced(base, "</enabled>", "</enabled>" + note);
            Merged merged = merge(base, text, theirs);
            RC_ASSERT(merge(base, text, theirs, std::vector(merged.conflicts.size(), true)).conflicts
                      == merged.conflicts);
            if (merged.conflicts.empty())
                RC_ASSERT(replaced(merged.text, note, "") == text);
        }));
    }

    void aLargeLevelMergesRightInTimeThatGrowsWithItsSize()
    {
        for (const List list : {List::Objects, List::Members}) {
            std::vector<std::clock_t> times; // of the processor, which other programs do not stretch
            for (const int count : {5'000, 50'000}) {
                Items ours = row(list, count);
                Items theirs = row(list, count, 150);
                Items both = theirs;
                for (int id = 200; id < count; id += 97)
                    ours[id].y = both[id - 150].y = -id;
                const std::array texts{xmlOf(list, row(list, count)), xmlOf(list, ours), xmlOf(list, theirs)};
                const std::clock_t start = std::clock();
                const Merged merged = merge(texts[0], texts[1], texts[2]);
                std::string text = texts[1];
                difference(text, merged.text).applyTo(text);
                times.push_back(std::clock() - start);
                QVERIFY(merged.conflicts.empty() && text == xmlOf(list, both));
            }
            QVERIFY2(times[1] < 50 * times[0], "ten times the size took nearer a hundred times as long than ten");
        }
    }
};

CAROM_SUITE(MergePropertiesTest)

} // namespace

#include "tst_merge_properties.moc"
