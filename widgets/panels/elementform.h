#pragma once

#include "widgets/panels/sentences.h"

namespace carom {

/// Lays out any element of the vocabulary as rows of fields, for one element or for many at once.
class ElementForm {
public:
    ElementForm(const Fields& fields, Player& player)
        : m_fields(fields), m_form(fields.form()), m_editor(fields.editor()), m_sentences(fields, player)
    {
    }

    void attributes(const Places& places, Word word);
    /// One kind of child of the elements at `parents`, with everything inside it.
    void child(const Places& parents, Word word);
    void children(const Places& places, Word word);

private:
    void leaf(const Places& places, Word word);
    void pair(const Places& places, Word word);
    void choice(const Places& parents, const Slot& slot);
    void lines(Element sprite);
    void rules(Element collisions);
    void actions(Element declaration);
    void variables(Element holder, Word list);
    std::vector<Element> elementsAt(const Places& places) const;

    Fields m_fields;
    Form& m_form;
    Editor& m_editor;
    Sentences m_sentences;
};

} // namespace carom
