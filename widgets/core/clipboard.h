#pragma once

#include "editing/cut.h"

namespace carom {

class Editor;

/// Cut, copy and paste of the selected pieces, through the system's clipboard.
class Clipboard : public QObject {
public:
    explicit Clipboard(Editor& editor, QObject* parent);

    void copy();
    /// `state` is the one being edited.
    void cut(int state);
    void paste(int state);

private:
    std::optional<editing::TakenBack> takeBackCut(int state);
    bool isSelectionOutside() const;

    Editor& m_editor;
    std::optional<editing::Cut> m_cut;
    std::string m_cutXml;
    int m_cutState = 0;
};

} // namespace carom
