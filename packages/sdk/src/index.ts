export { z } from 'zod';
export type { CallOrigin, ToolCall } from './call.js';
export type { AnyCommand, Command, CommandContext, Output } from './command.js';
export { defineCommand } from './command.js';
export type { Content, ContentBlock, ResourceContents, ResourceLink, ToolResult } from './content.js';
export { audio, content, embeddedResource, image, resourceLink, text, toolError } from './content.js';
export type { Context, Facts, Logger, Paths, Skill, Skills, Store, Tools } from './context.js';
export type { CallOutcome, CallReport, HookStep, TenonEvent } from './events.js';
export type { Allow, Ask, Deny, Hooks, ToolHook, Verdict } from './hooks.js';
export type { Category, Plugin, PluginState, Problem, UiCategory } from './plugin.js';
export { definePlugin } from './plugin.js';
export type { AnyPrompt, ListedPrompt, Prompt, PromptMessage } from './prompt.js';
export { definePrompt } from './prompt.js';
export type { Completer, Elicit, ElicitAnswer, RequestContext } from './request.js';
export type { Requirement, RequirementKind, RequirementState } from './requirement.js';
export type { ListedResource, ListedResourceTemplate, Resource } from './resource.js';
export { defineResource } from './resource.js';
export type { InferInput, InferOutput, JsonSchema, Schema } from './schema.js';
export type { SettingSection, SettingShapes, Settings } from './settings.js';
export { defineSettings } from './settings.js';
export type { AnyTool, ListedTool, Tool, ToolAnnotations, ToolContext } from './tool.js';
export { defineTool } from './tool.js';
export type {
  Action,
  ChartData,
  Icon,
  IconName,
  ListData,
  MarkdownData,
  SidebarItem,
  Slots,
  StatData,
  TableCell,
  TableData,
  Tone,
  Ui,
  Widget,
  WidgetData,
  WidgetType,
} from './ui.js';
