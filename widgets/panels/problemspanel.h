#pragma once

#include "document/diagnostic.h"
#include "widgets/controls/chip.h"
#include "widgets/controls/rowlist.h"

namespace carom {

class Editor;

/// Errors, warnings and the lines that need Carom, each with its fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void offerFix();

    Editor& m_editor;
    RowList* m_list;
    Chip* m_fix;
    std::vector<std::pair<const Diagnostic*, Location>> m_rows; // the worst first
};

} // namespace carom
