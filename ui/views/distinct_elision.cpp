#include "ui/views/distinct_elision.h"

#include <QWidget>

#include <algorithm>

namespace lockscope::ui {

QString DistinctElision::elided(const QString& text, qsizetype differsAt, const QFontMetrics& metrics,
                                int width) const
{
    // The whole word at that place must be visible.
    const auto wordEnd = std::find_if_not(text.begin() + std::min(differsAt, text.size()), text.end(),
                                          [](QChar c) { return c.isLetterOrNumber(); }) -
                         text.begin();
    auto usual = metrics.elidedText(text, m_usual, width);
    const auto cut = usual.indexOf(QChar(u'…'));
    if (usual == text || cut >= wordEnd || text.size() - (usual.size() - cut - 1) <= differsAt)
        return usual;
    const auto head =
        metrics.elidedText(text.first(wordEnd), Qt::ElideLeft, wordEnd < text.size() ? width * 3 / 4 : width);
    return head + metrics.elidedText(text.sliced(wordEnd), Qt::ElideLeft, width - metrics.horizontalAdvance(head));
}

void DistinctElision::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    constexpr int rowsCompared = 3;
    auto styled = option;
    initStyleOption(&styled, index);
    const auto* style = styled.widget->style();
    const int width = style->subElementRect(QStyle::SE_ItemViewItemText, &styled, styled.widget).width() - 8;
    if (auto& text = styled.text; styled.fontMetrics.horizontalAdvance(text) > width) {
        qsizetype differsAt = 0;
        for (int row = index.row() - rowsCompared; row <= index.row() + rowsCompared; ++row)
            if (const auto other = index.siblingAtRow(row).data().toString(); other != text)
                differsAt = std::max<qsizetype>(differsAt, std::ranges::mismatch(std::as_const(text), other).in1 -
                                                               text.cbegin());
        // A sign in front, such as that of a warning, is never dropped.
        const auto sign = text.size() > 2 && text[1] == ' ' && text[0].isSymbol() ? text.first(2) : QString();
        text = sign + elided(text.sliced(sign.size()), std::max<qsizetype>(0, differsAt - sign.size()),
                             styled.fontMetrics, width - styled.fontMetrics.horizontalAdvance(sign));
    }
    style->drawControl(QStyle::CE_ItemViewItem, &styled, painter, styled.widget);
}

} // namespace lockscope::ui
