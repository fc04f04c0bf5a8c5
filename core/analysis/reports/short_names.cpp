#include "lockscope/analysis/reports/short_names.h"

#include <QRegularExpression>

namespace lockscope::analysis {
namespace {

struct Word {
    QString separator; ///< What comes before it.
    QString text;
};

/// A word is a run of letters or of digits. A session's id is cut after its server's and its start time's digits.
QList<Word> wordsOf(const QString& name)
{
    static const QRegularExpression word(
        R"(([^\pL\d]*)(^0x[0-9a-f]+(?=[0-9a-f]{4}$)|[0-9a-f]{4}$(?<=[0-9a-f]{12})|\pL+|\d+|$))");
    QList<Word> words;
    for (const auto& match : word.globalMatch(name))
        if (match.capturedLength() > 0)
            words.append({match.captured(1), match.captured(2)});
    return words;
}

} // namespace

ShortNames::ShortNames(QStringList names)
{
    names.removeDuplicates();
    QList<QList<Word>> split;
    QHash<std::pair<qsizetype, QString>, qsizetype> uses;
    for (const auto& name : std::as_const(names)) {
        split << wordsOf(name);
        for (qsizetype place = 0; place < split.last().size(); ++place)
            ++uses[{place, split.last()[place].text}];
    }
    const auto shorten = [&](const QList<Word>& words, bool keepsFirst) {
        QString form;
        for (qsizetype place = 0, lastKept = -1; place < words.size(); ++place) {
            const auto count = uses.value({place, words[place].text});
            if (count > 1 && 2 * count > names.size() && !(keepsFirst && place == 0))
                continue;
            if (!form.isEmpty())
                form += lastKept == place - 1 ? words[place].separator : "…";
            form += words[place].text;
            lastKept = place;
        }
        return form;
    };

    // For each form, the index of the name that has it, or -1 if several do.
    QHash<QString, qsizetype> owners;
    for (const auto& name : std::as_const(names))
        m_forms[name] = {name};
    for (const bool keepsFirst : {true, false}) {
        QStringList forms;
        for (const auto& words : std::as_const(split))
            forms << shorten(words, keepsFirst);
        for (qsizetype i = 0; i < names.size(); ++i)
            for (const auto& form : {names[i], forms[i]})
                owners[form] = owners.value(form, i) == i ? i : -1;
        for (qsizetype i = 0; i < names.size(); ++i)
            if (auto& own = m_forms[names[i]];
                !forms[i].isEmpty() && owners[forms[i]] == i && !own.contains(forms[i]))
                own << forms[i];
    }
}

} // namespace lockscope::analysis
