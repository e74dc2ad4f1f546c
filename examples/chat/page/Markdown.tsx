import { TextMessagePartProvider } from "@assistant-ui/react";
import { MarkdownTextPrimitive } from "@assistant-ui/react-markdown";
import type { ComponentProps, ReactNode } from "react";
import remarkGfm from "remark-gfm";

const PLUGINS = [remarkGfm];

export function Link({ href, children }: Pick<ComponentProps<"a">, "href" | "children">): ReactNode {
  return href && /^https?:\/\//i.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

const COMPONENTS = {
  a: Link,
  // Loading an image would tell its server whatever the agent had put in its address.
  img: ({ src, alt }: ComponentProps<"img">) => <Link href={src}>{alt || src}</Link>,
};

/** The text of the part that is being drawn. HTML in it stays text. */
export function MarkdownPart(): ReactNode {
  return (
    <MarkdownTextPrimitive
      className="markdown"
      remarkPlugins={PLUGINS}
      components={COMPONENTS}
      smooth={false}
    />
  );
}

export function Markdown({ text }: { readonly text: string }): ReactNode {
  return (
    <TextMessagePartProvider text={text}>
      <MarkdownPart />
    </TextMessagePartProvider>
  );
}
