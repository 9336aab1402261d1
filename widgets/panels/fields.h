#pragma once

#include "editing/values.h"
#include "widgets/controls/form.h"
#include "widgets/core/editor.h"

namespace carom {

using Places = std::vector<editing::Place>;

[[nodiscard]] Places placesOf(const std::vector<Element>& elements);
[[nodiscard]] Places operator/(const Places& places, Word word);

/// Puts the right control for any field of the vocabulary into a form. A control is called after its field:
/// "radius" for a text, "collision@unless" for an attribute, "add radius" and "remove radius" for the buttons.
class Fields {
public:
    /// How to show a field.
    struct Manner {
        bool snug = false;   // as part of a sentence
        QString whenMissing; // in place of the vocabulary's default
        std::vector<Caption*> scrubbers;
    };

    Fields(Form& form, Editor& editor) : m_form(form), m_editor(editor) {}

    Form& form() const { return m_form; }
    Editor& editor() const { return m_editor; }
    /// False for Carom's added words in a game that is meant for XMLGameEngine.
    bool offers(bool caromOnly) const { return !caromOnly || m_offersAdded; }

    /// One control for that field of `word` in all of the places at once.
    void control(const Places& places, Word word, const Field& field, const Manner& manner);
    /// A button at the row's right end that deletes the elements with whatever refers to them.
    void remover(const std::vector<Element>& elements);
    void adder(Word word, const QString& text, const Document::Steps& steps);
    /// The errors and warnings inside an element, each with its fix.
    void problemsIn(Span span);
    /// What could be written for a name or a word.
    std::vector<std::string> choicesFor(Element element, const Field& field) const;

private:
    struct Binding;

    void textControl(const Binding& binding, const Manner& manner);
    void choiceControl(const Binding& binding, const Manner& manner);
    void keyControl(const Binding& binding);
    void makeNumeric(ValueEdit& edit, const Binding& binding, const Manner& manner);

    Form& m_form;
    Editor& m_editor;
    bool m_offersAdded = m_editor.offersAddedWords();
};

[[nodiscard]] QString controlName(Word word, const Field& field);

} // namespace carom
