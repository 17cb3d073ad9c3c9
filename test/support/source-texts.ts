import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** Stands in a template literal for each `${}`. */
export const HOLE = '\0';

export interface SourceText {
  readonly file: string;
  readonly text: string;
  /** The function or class that it is given to, as the first argument that is not a number. */
  readonly givenTo: string | undefined;
  readonly atModuleLevel: boolean;
  /** It stands bare between tags. */
  readonly inMarkup: boolean;
}

function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE);
}

function takerOf(node: ts.Node): string | undefined {
  const { parent } = node;
  if (ts.isConditionalExpression(parent) && parent.condition !== node) return takerOf(parent);
  if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) return undefined;
  return parent.arguments?.find((one) => !ts.isNumericLiteral(one)) === node ? parent.expression.getText() : undefined;
}

/** Every literal text of the product's source. */
export function sourceTexts(): SourceText[] {
  const texts: SourceText[] = [];
  for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    if (!/(?<!\.test)\.tsx?$/.test(name)) continue;
    const file = `src/${name.replaceAll('\\', '/')}`;
    const visit = (node: ts.Node) => {
      const text = textOf(node);
      if (text) {
        const atModuleLevel = !ts.findAncestor(node, (one) => ts.isFunctionLike(one) || ts.isClassLike(one));
        texts.push({ file, text, givenTo: takerOf(node), atModuleLevel, inMarkup: ts.isJsxText(node) });
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return texts;
}
