#include "tests/benchmarks/session.h"

#include "widgets/panels/outline.h"
#include "widgets/panels/xmlview.h"

#include <QScrollBar>
#include <QTableView>

namespace carom::bench {
namespace {

/// To the other end.
void scroll(const QAbstractScrollArea& view)
{
    QScrollBar* bar = view.verticalScrollBar();
    bar->setValue(bar->value() == 0 ? bar->maximum() : 0);
}

void workMatrix(Session& session)
{
    const auto showLevel = [&] { session.press("Ctrl+1"); };
    session.measure("show the rules tab", 1, [&] { session.press("Ctrl+2"); }, showLevel);
    session.press("Ctrl+2");
    auto* matrix = session.bench.tabs->currentWidget()->findChild<QTableView*>();
    require(matrix && matrix->model()->rowCount() >= 200, "the matrix is not on show");
    session.measure("scroll the matrix", 1, [&] { scroll(*matrix); });
    int row = 0;
    session.measure("choose a cell of the matrix", 1, [&] {
        ++row;
        matrix->setCurrentIndex(matrix->model()->index(row, row + 1));
    });
    session.selectFirst("piece", 1);
    session.measureEdit("an edit, with the matrix on show", 1, [&] { session.command("Delete"); });
    showLevel();
    session.editor.selection().set({});
    session.measure("show the states tab", 1, [&] { session.press("Ctrl+3"); }, showLevel);
}

void typeXml(Session& session)
{
    // The tab takes in the text once, so each round is of a newly opened game.
    session.measure(
        "show the XML tab for the first time", 3, [&] { session.press("Ctrl+4"); },
        [&] {
            session.editor.open({"<game />"}, {});
            session.press("Ctrl+4");
            session.window.files().open(session.folder.path("game.xml"));
        });
    session.press("Ctrl+4");
    const std::size_t middle = session.text().find("</x>", session.text().size() / 2);
    for (const auto& [name, typed] :
         {std::pair("a keystroke in the XML tab", "1"), std::pair("a keystroke that breaks the XML", "<")}) {
        session.bench.xml->reveal(middle);
        session.measure(
            name, 0.5, [&, typed = typed] { session.type(typed); },
            [&, typed = typed] {
                require(session.text()[middle] == *typed, "the keystroke was lost");
                if (QWidget* completions = QApplication::activePopupWidget())
                    completions->close();
                session.press("Backspace");
            });
    }
    session.measure("scroll the XML tab", 1, [&] { scroll(*session.bench.xml); });
}

} // namespace

void workPanels(Report& report)
{
    report.heading("Panels with 10,000 objects in 200 classes, painting included / parsing and compiling");
    Session session(report, classes(10'000));
    const auto selectNothing = [&] { session.editor.selection().set({}); };
    session.measure("scroll the outline", 1, [&] { scroll(*session.bench.outline); });
    session.measure("inspect one", 1, [&] { session.selectFirst("piece", 1); }, selectNothing);
    session.measure("inspect all", 3, [&] { session.command("Select all"); }, selectNothing);
    workMatrix(session);
    typeXml(session);
}

} // namespace carom::bench
