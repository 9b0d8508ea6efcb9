/*! Bundles Preact: MIT License, copyright 2015-present Jason Miller. */
/*! Bundles FormatJS's intl-messageformat: BSD 3-Clause License, copyright 2023 Oath Inc. Its parsers: MIT License. */
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.body);
