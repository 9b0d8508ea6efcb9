/*! Bundles Preact: MIT License, copyright 2015-present Jason Miller. */
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.body);
