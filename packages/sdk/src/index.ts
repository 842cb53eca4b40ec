export { z } from 'zod';
export type { ActiveBlocks } from './active.js';
export type { Block, BlockContext, BlockKind, SelectableKind } from './block.js';
export type { CallOrigin, ToolCall } from './call.js';
export type { Channel, Gateway, Incoming } from './channel.js';
export { defineChannel } from './channel.js';
export type { AnyCommand, Command, CommandContext, Output } from './command.js';
export { defineCommand } from './command.js';
export type { Compaction, Compactor } from './compactor.js';
export { defineCompactor } from './compactor.js';
export type { Content, ContentBlock, ResourceContents, ResourceLink, ToolResult } from './content.js';
export { audio, content, embeddedResource, image, resourceLink, text, toolError } from './content.js';
export type { Context, Facts, Logger, Paths, Skill, Skills, Store, Tools } from './context.js';
export type { CallOutcome, CallReport, HookStep, TenonEvent } from './events.js';
export type { Allow, Ask, Deny, Hooks, ToolHook, Verdict } from './hooks.js';
export type { Memory, Note, NoteQuery, NoteToSave } from './memory.js';
export { defineMemory } from './memory.js';
export type { AssistantMessage, Message, ToolMessage, ToolRequest, UserMessage } from './message.js';
export type { Mode, Step, Turn } from './mode.js';
export { defineMode } from './mode.js';
export type { Category, Plugin, PluginState, Problem, Tier, UiCategory } from './plugin.js';
export { definePlugin } from './plugin.js';
export type { AnyPrompt, ListedPrompt, Prompt, PromptMessage } from './prompt.js';
export { definePrompt } from './prompt.js';
export type { FinishReason, ModelEvent, ModelRequest, Provider, Usage } from './provider.js';
export { defineProvider } from './provider.js';
export type { Completer, Elicit, ElicitAnswer, RequestContext } from './request.js';
export type { Requirement, RequirementKind, RequirementState } from './requirement.js';
export type { ListedResource, ListedResourceTemplate, Resource } from './resource.js';
export { defineResource } from './resource.js';
export type { InferInput, InferOutput, JsonSchema, Schema } from './schema.js';
export type { SettingSection, SettingShapes, Settings } from './settings.js';
export { defineSettings } from './settings.js';
export type { AnyTool, ListedTool, Tool, ToolAnnotations, ToolContext } from './tool.js';
export { defineTool } from './tool.js';
export type { Recording, Transcriber } from './transcriber.js';
export { defineTranscriber } from './transcriber.js';
export type { Approval, Reply, TurnEvent, TurnOutcome } from './turn-events.js';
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
