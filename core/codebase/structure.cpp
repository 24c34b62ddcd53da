#include "core/codebase/structure.h"

namespace kiln {
namespace {

class StructureMarker {
public:
    void mark(CodeTokens &tokens)
    {
        for (size_t index = 0; index < tokens.size(); ++index) {
            CodeToken &token = tokens[index];
            CodeToken *following = index + 1 < tokens.size() ? &tokens[index + 1] : nullptr;
            if (!token.isInDirective && m_state.statement.block == 0)
                m_state.statement.block = ++m_blocks;
            token.block = m_state.statement.block;
            token.isInRecord = isIn(Brace::Record);
            if (token.kind == CodeToken::Kind::Directive)
                readDirective(token, following);
            else if (token.kind == CodeToken::Kind::Name && !token.isInDirective)
                readName(token, following && following->text == "(");
            else if (token.kind == CodeToken::Kind::Mark && !token.isInDirective)
                readMark(token.text);
        }
    }

private:
    enum class Brace { Function, Record, Enum, Other };

    /// One at file scope.
    struct Statement {
        int block = 0;
        CodeToken *name = nullptr; ///< The last one outside parentheses.
        bool hasParameters = false;
        int words = 0;
        bool isStatic = false;
        bool isKernel = false;
        bool isTypedef = false;
        bool isInInitializer = false;
    };

    /// After "struct", "union" or "enum".
    struct Tag {
        Brace brace = Brace::Record;
        CodeToken *name = nullptr;
    };

    struct State {
        QList<Brace> braces;
        int parentheses = 0;
        bool startsItem = false; ///< After a brace or a comma.
        std::optional<Tag> tag;
        Statement statement;
    };

    bool isIn(Brace brace) const { return !m_state.braces.isEmpty() && m_state.braces.last() == brace; }

    /// Each branch starts as the first did, since both may open the same brace.
    void readDirective(const CodeToken &word, CodeToken *following)
    {
        if (word.text.starts_with("if"))
            m_branches << m_state;
        else if (word.text.starts_with("el") && !m_branches.isEmpty())
            m_state = m_branches.last();
        else if (word.text == "endif" && !m_branches.isEmpty())
            m_branches.removeLast();
        else if (word.text == "define" && following && following->isInDirective &&
                 following->kind == CodeToken::Kind::Name)
            following->defines = Symbol::Kind::Macro;
    }

    void readName(CodeToken &token, bool hasParameters)
    {
        if (m_state.parentheses > 0 || token.text == "__attribute__")
            return;
        if (std::exchange(m_state.startsItem, false) && isIn(Brace::Enum))
            token.defines = Symbol::Kind::Constant;
        if (token.text == "struct" || token.text == "union" || token.text == "enum")
            m_state.tag = Tag{token.text == "enum" ? Brace::Enum : Brace::Record};
        else if (m_state.tag && !m_state.tag->name)
            m_state.tag->name = &token;
        else
            m_state.tag.reset();

        Statement &statement = m_state.statement;
        if (!m_state.braces.isEmpty() || statement.isInInitializer)
            return;
        statement.name = m_state.tag ? nullptr : &token;
        statement.hasParameters = hasParameters;
        ++statement.words;
        statement.isStatic |= token.text == "static";
        statement.isKernel |= token.text == "kernel" || token.text == "__kernel";
        statement.isTypedef |= token.text == "typedef";
    }

    void readMark(std::string_view mark)
    {
        const char c = mark.size() == 1 ? mark[0] : '\0';
        m_state.startsItem = c == '{' || c == ',';
        if (c == '(' || c == '[')
            ++m_state.parentheses;
        else if (c == ')' || c == ']')
            m_state.parentheses = qMax(0, m_state.parentheses - 1);
        else if (c == '{')
            openBrace();
        else if (c == '}')
            closeBrace();
        else if (m_state.parentheses == 0 && (c == ';' || c == ',' || c == '='))
            endDeclarator(c);
    }

    void openBrace()
    {
        Statement &statement = m_state.statement;
        const bool isOutermost = m_state.braces.isEmpty();
        const std::optional<Tag> tag = std::exchange(m_state.tag, std::nullopt);
        if (tag) {
            if (tag->name && isOutermost)
                tag->name->defines = Symbol::Kind::Type;
            m_state.braces << tag->brace;
        } else if (isOutermost && statement.name && statement.hasParameters) {
            define(statement.isKernel ? Symbol::Kind::Kernel : Symbol::Kind::Function);
            m_state.braces << Brace::Function;
        } else {
            m_state.braces << Brace::Other;
        }
    }

    void closeBrace()
    {
        if (!m_state.braces.isEmpty() && m_state.braces.takeLast() == Brace::Function)
            m_state = {};
    }

    void endDeclarator(char mark)
    {
        m_state.tag.reset();
        Statement &statement = m_state.statement;
        if (!m_state.braces.isEmpty())
            return;
        if (statement.name && !statement.hasParameters && statement.words > 1)
            define(statement.isTypedef ? Symbol::Kind::Type : Symbol::Kind::Variable);
        statement.isInInitializer = mark == '=';
        if (mark == ';')
            statement = {};
    }

    void define(Symbol::Kind kind)
    {
        CodeToken *name = std::exchange(m_state.statement.name, nullptr);
        name->defines = kind;
        name->isStatic = m_state.statement.isStatic;
    }

    State m_state;
    QList<State> m_branches;
    int m_blocks = 0;
};

} // namespace

CodeTokens structureOf(QByteArrayView text)
{
    CodeTokens tokens = tokensOf(text);
    StructureMarker().mark(tokens);
    return tokens;
}

} // namespace kiln
