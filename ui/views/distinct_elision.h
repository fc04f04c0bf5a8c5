#pragma once

#include <QStyledItemDelegate>

namespace lockscope::ui {

/// Shortens a text that does not fit, but keeps the place where it differs from the rows around it. Eliding the
/// middle would make "/tenants/customer-1131/billing" look the same for every customer.
class DistinctElision : public QStyledItemDelegate {
public:
    /// `usual` is how a text is shortened if that hides no difference.
    explicit DistinctElision(QObject* parent, Qt::TextElideMode usual = Qt::ElideMiddle)
        : QStyledItemDelegate(parent), m_usual(usual)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// `differsAt` is the index of the character that must stay visible.
    [[nodiscard]] QString elided(const QString& text, qsizetype differsAt, const QFontMetrics& metrics,
                                 int width) const;

private:
    Qt::TextElideMode m_usual;
};

} // namespace lockscope::ui
