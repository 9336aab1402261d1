#include "tests/support/driver.h"
#include "widgets/panels/fields.h"

#include <QCheckBox>
#include <QListWidget>

using namespace carom;
using namespace carom::testing;

namespace {

std::vector<Field> fieldsOf(const Entry& entry)
{
    std::vector<Field> fields = entry.attributes;
    if (entry.text.type != Type::None)
        fields.push_back(entry.text);
    return fields;
}

/// Finds out by trial whether some control does a thing, as a patient user would.
class Walker {
public:
    Driver app{projectFile("tests/data/everything.xml")};
    QStringList impossible;

    Walker() { app.window.setUpdatesEnabled(false); } // without a graphics card, painting would take most of the time

    std::vector<Element> all(Word word) const
    {
        std::vector<Element> found;
        walk(app.editor.game(), [&](Element each) { each.word() == word ? found.push_back(each) : void(); });
        return found;
    }

    void show(Element element)
    {
        const Element state = element.enclosing({Word::State});
        app.editor.selection().set({element.enclosing({Word::Object, Word::Group, Word::Member})});
        app.player.restart(state.attribute("name"));
        app.press(state ? "Ctrl+3" : "Ctrl+1");
    }

    void tryFields(const Entry& entry)
    {
        for (const Field& field : fieldsOf(entry)) {
            const bool optional = !field.required && (entry.isCommand() || !field.name.empty());
            if (!canChange(entry.word, field))
                impossible << "change " + controlName(entry.word, field);
            if (optional && !canDropAndRestore(entry.word, field))
                impossible << "drop and restore " + controlName(entry.word, field);
        }
    }

    bool canChange(Word word, const Field& field)
    {
        const std::vector<std::string> before = values(word, field);
        // A tick box that is put back to what no element means takes its element away.
        const auto changed = [&] {
            return values(word, field) != before
                && (values(word, field).size() >= before.size() || field.type == Type::Boolean);
        };
        const int steps = app.undoSteps();
        const bool found = attempt(namesFor(word, &field), changed);
        app.editor.document().undoStack().setIndex(steps);
        return found;
    }

    bool canDropAndRestore(Word word, const Field& field)
    {
        return thereAndBack(namesFor(word, &field), [&] { return values(word, field).size(); });
    }

    bool canRemoveAndAdd(Word word)
    {
        return thereAndBack(namesFor(word, nullptr), [&] { return all(word).size(); });
    }

private:
    std::vector<std::string> values(Word word, const Field& field) const
    {
        std::vector<std::string> found;
        for (const Element each : all(word))
            found.push_back(editing::read(each, field));
        std::erase(found, "");
        return found;
    }

    /// The controls that have to do with it. Those that start with = are keys.
    QStringList namesFor(Word word, const Field* field) const
    {
        const QString name = qt(entryOf(word).name);
        const Element element = all(word).front();
        const QString parent = qt(element.parent().name());
        const QString child = qt(element.childAt(0).name());
        QStringList names{controlName(word, field ? *field : Field()), parent + '/' + name, name + "@target",
                          "extend " + name, "add filter"};
        if (word == Word::Random)
            return {"velocity/x"};
        if (!field)
            names << "remove " + name << "add " + name << parent + " kind" << parent + " test" << "remove " + child
                  << "add " + child << name + '/' + child << name + "@object";
        if (!field && (word == Word::Object || word == Word::Group || word == Word::Member))
            names = QStringList{"=Del", "=R Return", "=T Return", "=Ctrl+A Ctrl+D"};
        return names;
    }

    bool thereAndBack(const QStringList& names, const std::function<std::size_t()>& count)
    {
        const int steps = app.undoSteps();
        if (count() == 0)
            attempt(names, [&] { return count() > 0; });
        const std::size_t before = count();
        bool found = attempt(names, [&] { return count() < before; });
        const std::size_t fewer = count();
        // What has gone may have been the last of its kind, so adding is tried beside the original as well.
        found = found && (attempt(names, [&] { return count() > fewer; }) || addsToOriginal(steps, count, before));
        app.editor.document().undoStack().setIndex(steps);
        return found;
    }

    bool addsToOriginal(int steps, const std::function<std::size_t()>& count, std::size_t before)
    {
        app.editor.document().undoStack().setIndex(steps);
        app.editor.selection().setByName({"words"});
        return attempt({"=Ctrl+G"}, [&] { return count() > before; });
    }

    /// Keeps the first thing that succeeds, and undoes the rest.
    bool attempt(const QStringList& names, const std::function<bool()>& succeeded)
    {
        constexpr int ways = 16;
        for (const QString& name : names) {
            for (int nth = 0; nth < (name.startsWith('=') ? 1 : app.controls(name).size()); ++nth) {
                for (int way = 0; way < ways; ++way) {
                    const int steps = app.undoSteps();
                    if (!use(name, nth, way))
                        break;
                    if (succeeded())
                        return true;
                    app.editor.document().undoStack().setIndex(steps);
                }
            }
        }
        return false;
    }

    /// False once the control has no more ways to be used.
    bool use(const QString& name, int nth, int way)
    {
        static const QStringList typed{"7", "", "fresh", "3 to 4"};
        if (name.startsWith('=')) {
            app.bench.canvas->setFocus();
            if (way == 0)
                app.press(name.mid(1));
            return way == 0;
        }
        if (qobject_cast<ValueEdit*>(app.control(name, nth))) {
            if (way < typed.size())
                app.fill(name, typed[way], nth);
            return way < typed.size();
        }
        const auto* chip = qobject_cast<Chip*>(app.control(name, nth));
        const bool waitsForKey = chip && chip->onKey;
        const int steps = app.undoSteps();
        app.click(name, nth);
        if (auto* picker = QApplication::activePopupWidget()) {
            auto* list = picker->findChild<QListWidget*>();
            list->setCurrentRow(way);
            const bool more = way < list->count();
            more ? app.press("Return") : void(picker->close());
            return more;
        }
        if (waitsForKey)
            app.press("Q");
        if (way > 0)
            app.editor.document().undoStack().setIndex(steps);
        return way == 0;
    }
};

class RulesVocabularyTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandCanBeAddedChangedAndRemoved()
    {
        Walker walker;
        // So that there is another of each to change to.
        walker.show(walker.all(Word::Action).front());
        walker.app.click("add variable");
        walker.app.click("add action");
        for (const Entry& entry : vocabulary()) {
            if (!entry.isCommand())
                continue;
            // The last context in which it acts is the one where all of its attributes do.
            const auto context = static_cast<Context>(std::bit_floor(entry.acts));
            const std::vector<Element> lists
                = walker.all(context == InState ? Word::Input : (context == InAction ? Word::Action : Word::Collision));
            walker.show(lists[context == InState || context == EdgeRule ? 1 : 0]);
            const int list = context == EdgeRule ? 1 : (context == InAction ? -1 : 0);
            walker.app.choose("add command", qt(entry.name), list);
            QVERIFY2(walker.all(entry.word).size() == 1, qPrintable(qt(entry.name)));
            if (!walker.app.controls("extend " + qt(entry.name)).isEmpty())
                walker.app.choose("extend " + qt(entry.name), "");
            walker.tryFields(entry);
            walker.app.click("remove " + qt(entry.name));
            QVERIFY2(walker.all(entry.word).empty(), qPrintable(qt(entry.name)));
        }
        QCOMPARE(walker.impossible.join(", "), "");
    }

    void everyOtherWordCanBeAddedChangedAndRemoved()
    {
        Walker walker;
        for (const Entry& entry : vocabulary()) {
            if (entry.isCommand() || entry.word == Word::Unknown)
                continue;
            walker.app.editor.document().undoStack().setIndex(0);
            QVERIFY2(!walker.all(entry.word).empty(), "tests/data/everything.xml lacks a word");
            const Element element = walker.all(entry.word).front();
            const Entry& holder = element.parent().entry();
            const bool comesWithItsParent = entry.word == Word::Game
                || (holder.children[holder.slotOf(entry.word)].occurs == Slot::One
                    && holder.children[holder.slotOf(entry.word)].words.size() == 1);
            walker.show(element);
            walker.tryFields(entry);
            if (!comesWithItsParent && !walker.canRemoveAndAdd(entry.word))
                walker.impossible << "remove and add " + qt(entry.name);
        }
        QCOMPARE(walker.impossible.join(", "), "");
    }
};

CAROM_SUITE(RulesVocabularyTest)

} // namespace

#include "tst_rules_vocabulary.moc"
