import React, { Component, type ReactNode } from "react";
import { Empty } from "./Empty.js";

interface Props {
  /** When this changes, the children are tried again. */
  readonly attempt: string;
  readonly children: ReactNode;
}

interface State {
  readonly attempt?: string;
  readonly failure?: string | undefined;
}

/** Keeps a view that fails on one step from taking the inspector, and the page around it, down. */
export class Boundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: String(error) };
  }

  static getDerivedStateFromProps({ attempt }: Props, state: State): State | null {
    return attempt === state.attempt ? null : { attempt, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure === undefined ? (
      this.props.children
    ) : (
      <Empty title="This view failed here">{failure}</Empty>
    );
  }
}
