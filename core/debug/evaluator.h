#pragma once

#include "core/debug/arithmetic.h"
#include "core/debug/watch_syntax.h"

namespace kiln::debug {

/// What names and expressions mean in one frame at one moment.
class Evaluator {
public:
    Evaluator(const Record &record, Moment moment, int frame);

    const Sight &sight() const { return m_sight; }

    /// Those that a name reaches, up to the ones that the line itself declares.
    QList<Part> variables() const;

    Expected<Operand> operandOf(const Term &term) const;
    /// It is unknown where the value is.
    Expected<Datum> truthOf(const Term &term) const;

private:
    bool isDeclared(const Variable &variable) const;
    const Variable *variableNamed(const QString &name) const;
    Operand operandOf(const Variable &variable) const;

    Expected<Operand> name(const QString &name) const;
    Expected<Operand> member(const Operand &whole, const QString &name) const;
    Expected<Operand> index(const Term &term) const;
    Expected<Operand> call(const Term &term) const;
    Expected<Operand> unary(const Term &term) const;
    Expected<Operand> binary(const Term &term) const;
    Expected<Operand> combined(const QString &sign, const Operand &left, const Operand &right) const;
    Expected<Operand> logic(const Term &term) const;
    Expected<Operand> choice(const Term &term) const;
    Expected<Operand> pointerArithmetic(const QString &sign, const Operand &left, const Operand &right) const;
    /// Of a value, or of the type that a name stands for.
    Expected<qint64> bytesOf(const Term &term) const;
    Expected<Datum> truthOf(const Operand &operand) const;
    Expected<Numbers> numbersOf(const Operand &operand) const;
    Expected<Numbers> numbersOf(const Term &term) const;
    Expected<Datum> integerOf(const Operand &operand) const;
    Expected<Pointer> typedPointerOf(const Operand &operand) const;

    const Record &m_record;
    int m_item;
    Sight m_sight;
    FrameData m_frame;
    mutable int m_macroDepth = 0;
    mutable int m_expansions = 0; ///< Since the outermost macro began.
};

} // namespace kiln::debug
